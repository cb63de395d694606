import type { OpenApiDocument } from './openapi';

/** The OpenAPI document, flattened to what a person looks up. */
export interface ApiReferenceData {
  introduction: string;
  groups: { name: string; operations: OperationEntry[] }[];
  objects: { name: string; description: string; fields: FieldEntry[] }[];
}

export interface OperationEntry {
  id: string;
  method: string;
  path: string;
  summary: string;
  description: string;
  needsToken: boolean;
  parameters: FieldEntry[];
  body: FieldEntry[];
  replies: { status: string; description: string; type: string }[];
}

export interface FieldEntry {
  name: string;
  type: string;
  required: boolean;
  description: string;
}

/** The part of JSON Schema, and below of an operation, that our documents use. */
interface Schema {
  $ref?: string;
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  description?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  default?: unknown;
}

type Content = { content?: Record<string, { schema?: Schema }> };

interface Operation {
  operationId?: string;
  tags?: string[];
  summary?: string;
  description?: string;
  security?: unknown[];
  parameters?: { name: string; required?: boolean; description?: string; schema?: Schema }[];
  requestBody?: Content;
  responses: Record<string, Content & { description: string }>;
}

export function referenceOf(document: OpenApiDocument): ApiReferenceData {
  const schemas = (document.components?.schemas ?? {}) as Record<string, Schema>;
  const entries = Object.entries(document.paths ?? {})
    .flatMap(([path, item]) =>
      Object.entries(item as Record<string, Operation>).map(([method, operation]) => ({
        group: operation.tags?.[0] ?? 'Other',
        entry: entryOf(method, path, operation, schemas),
      })),
    )
    .sort((a, b) => Number(a.entry.needsToken) - Number(b.entry.needsToken));

  return {
    introduction: document.info.description ?? '',
    groups: [...new Set(entries.map(({ group }) => group))].map((name) => ({
      name,
      operations: entries.filter(({ group }) => group === name).map(({ entry }) => entry),
    })),
    objects: Object.entries(schemas)
      .map(([name, schema]) => ({ name, description: schema.description ?? '', fields: fieldsOf(schema, schemas) }))
      .sort((a, b) => a.name.localeCompare(b.name, 'en')),
  };
}

function entryOf(method: string, path: string, operation: Operation, schemas: Record<string, Schema>): OperationEntry {
  return {
    id: operation.operationId ?? `${method}${path.replace(/\W+/g, '-')}`,
    method: method.toUpperCase(),
    path,
    summary: operation.summary ?? path,
    description: operation.description ?? '',
    needsToken: Boolean(operation.security?.length),
    parameters: (operation.parameters ?? []).map(({ name, required = false, description, schema }) =>
      fieldOf(name, { description, ...schema }, required),
    ),
    body: fieldsOf(schemaIn(operation.requestBody) ?? {}, schemas),
    replies: Object.entries(operation.responses).map(([status, reply]) => {
      const schema = schemaIn(reply);
      return { status, description: reply.description, type: schema ? typeOf(schema) : '' };
    }),
  };
}

const schemaIn = (holder: Content | undefined): Schema | undefined => Object.values(holder?.content ?? {})[0]?.schema;

const nameIn = (reference: string): string => reference.slice(reference.lastIndexOf('/') + 1);

function fieldsOf(schema: Schema, schemas: Record<string, Schema>): FieldEntry[] {
  if (schema.$ref) return fieldsOf(schemas[nameIn(schema.$ref)] ?? {}, schemas);
  if (schema.allOf) return schema.allOf.flatMap((part) => fieldsOf(part, schemas));
  return Object.entries(schema.properties ?? {}).map(([name, property]) =>
    fieldOf(name, property, schema.required?.includes(name) ?? false),
  );
}

function fieldOf(name: string, schema: Schema, required: boolean): FieldEntry {
  const { minimum, maximum = Number.MAX_SAFE_INTEGER, maxLength } = schema;
  const notes = [
    schema.description,
    minimum !== undefined && maximum < Number.MAX_SAFE_INTEGER && `From ${minimum} to ${maximum}`,
    maxLength && `Up to ${maxLength} characters`,
    schema.default !== undefined && `Default: \`${JSON.stringify(schema.default)}\``,
  ];
  return { name, type: typeOf(schema), required, description: notes.filter(Boolean).join('. ') };
}

/** A type as TypeScript would write it. */
function typeOf(schema: Schema): string {
  if (schema.$ref) return nameIn(schema.$ref);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.allOf) return schema.allOf.map(typeOf).join(' & ');
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(typeOf))].join(' | ');
  if (Array.isArray(schema.type)) return schema.type.map((type) => typeOf({ ...schema, type })).join(' | ');
  if (schema.type === 'array') return `${typeOf(schema.items ?? {}).replace(/^[^{].* \| .*/, '($&)')}[]`;
  if (schema.type === 'object' && schema.properties) {
    const fields = Object.entries(schema.properties).map(
      ([name, property]) => `${name}${schema.required?.includes(name) ? '' : '?'}: ${typeOf(property)}`,
    );
    return `{ ${fields.join(', ')} }`;
  }
  return (schema.type === 'string' && schema.format) || schema.type || 'any';
}
