/** A published post as lists, feeds and the newsletter show it. Times are ISO 8601. */
export interface PostSummary {
  id: string;
  slug: string;
  title: string;
  excerpt: string;
  tags: string[];
  cover_path: string | null;
  published_at: string;
  updated_at: string;
}

export const postPath = (slug: string): string => `/blog/${slug}`;
