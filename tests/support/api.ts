import { api } from '~/api/api';

/** Calls an operation in this process: `callApi(ctx, 'PUT /agents/aider/vote', { body })`. */
export async function callApi(ctx, call, { body, headers = {}, token, address = '203.0.113.1' } = {}) {
  const [method, path] = call.split(' ');
  const request = {
    method,
    body: body === undefined ? undefined : JSON.stringify(body),
    headers: {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  };
  const response = await api.request(path, request, { ctx, address, log: ctx.log });
  const text = await response.text();
  return { status: response.status, headers: response.headers, body: text ? JSON.parse(text) : undefined };
}
