declare module '../tables' {
  interface Tables {
    settings: { name: string; value: object };
    locks: { name: string; count: number };
    changes: { revision: number; change: object; created_at: Date };
    jobs: JobRow;
    schedules: { name: string; cron: string; next_at: Date };
    rate_limits: { key: string; used: number; resets_at: Date };
    audit_log: AuditRow;
    images: { id: string; content_type: string; bytes: Buffer; created_at: Date };
  }
}

export interface JobRow {
  id: string;
  name: string;
  payload: object;
  /** While a job with this key waits, a second one is not added. */
  dedupe_key: string | null;
  state: 'waiting' | 'running' | 'failed';
  attempts: number;
  /** When it is due; for a running job, when its lease ends and it is due again. */
  run_at: Date;
  lease: string | null;
  last_error: string | null;
  created_at: Date;
}

export interface AuditRow {
  id: string;
  actor: string;
  action: string;
  subject_id: string | null;
  summary: string;
  details: Record<string, unknown>;
  created_at: Date;
}
