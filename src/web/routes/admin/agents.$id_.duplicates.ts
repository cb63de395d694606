// The released address of `review/:id/duplicates`, which is in a section that moderators may open.
export { loader } from './review_.$id.duplicates';
