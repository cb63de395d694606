import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import runtime from 'onnxruntime-node';
import type { LocalModel } from '../local-models';
import { toUnitLength, type Vector } from '../vector';
import { type BertConfig, bertGraph } from './bert-graph';
import { writeOnnx } from './onnx-file';
import { openTensorFile } from './safetensors';

export interface Encoder {
  /** Holds the thread for some milliseconds. */
  encode(text: string): Promise<Vector>;
  close(): void;
}

/** About a hundred words. Time grows with the length, and a text's start says what it is about. */
const MAX_TOKENS = 128;
/** Far more than those tokens can cover. The rest is not even tokenised. */
const MAX_CHARACTERS = 2000;

/** Loads a model from the files that its publisher gives out. */
export async function openEncoder(folder: string, { pooling }: Pick<LocalModel, 'pooling'>): Promise<Encoder> {
  const json = async (name: string): Promise<object> => JSON.parse(await readFile(join(folder, name), 'utf8'));
  const config = (await json('config.json')) as BertConfig;
  const tokenizer = new Tokenizer(await json('tokenizer.json'), await json('tokenizer_config.json'));
  const tensors = openTensorFile(join(folder, 'model.safetensors'));
  const graph = bertGraph(tensors, config);
  const { output } = graph;
  // A second thread saves a search a millisecond, and then spins for thirty.
  const session = await runtime.InferenceSession.create(writeOnnx(graph), { intraOpNumThreads: 1 });

  const width = config.hidden_size;
  const segment = tensors.read('embeddings.token_type_embeddings.weight', 0);
  // RoBERTa keeps its first two positions for padding.
  const first = config.model_type === 'xlm-roberta' ? 2 : 0;
  const positions = tensors
    .read('embeddings.position_embeddings.weight')
    .subarray(first * width, (first + MAX_TOKENS) * width)
    .map((value, at) => value + (segment[at % width] as number));

  return {
    // One text at a time: in a batch, quantising would make each vector depend on the texts beside it.
    async encode(text) {
      const { ids } = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
      // The last token marks the end, so it stays.
      ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
      const tokens = new Float32Array(ids.length * width);
      for (const [at, id] of ids.entries())
        tokens.set(tensors.read('embeddings.word_embeddings.weight', id), at * width);

      const shape = [1, ids.length, width];
      const results = await session.run({
        tokens: new runtime.Tensor(tokens, shape),
        positions: new runtime.Tensor(positions.slice(0, tokens.length), shape),
      });
      const states = results[output]?.data as Float32Array;
      const pooled = states.slice(0, width);
      for (let at = width; pooling === 'mean' && at < states.length; at++) {
        pooled[at % width] = (pooled[at % width] as number) + (states[at] as number);
      }
      return toUnitLength(pooled);
    },
    close: tensors.close,
  };
}
