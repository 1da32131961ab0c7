import * as v from 'valibot';
import { readText } from '../files.js';
import { KINDS, MOST_HAPPENINGS, REPORT_VERSION, type Report } from '../report/format.js';
import { Scrubber } from '../report/scrubber.js';

/** The largest report, even with its text indented. */
const MOST_MEGABYTES = 20;

const Time = v.pipe(v.number(), v.minValue(0), v.finite());
const Schema = v.object({
  format: v.literal('golf-director report'),
  version: v.literal(REPORT_VERSION),
  versions: v.object({ golfDirector: v.string(), browser: v.string() }),
  differences: v.array(v.string()),
  options: v.looseObject({}),
  viewport: v.object({ width: v.number(), height: v.number(), pixelRatio: v.number() }),
  happenings: v.pipe(
    v.array(v.object({ at: Time, kind: v.picklist(KINDS), data: v.optional(v.unknown()) })),
    v.maxLength(MOST_HAPPENINGS),
  ),
  errors: v.array(v.object({ at: Time, text: v.string() })),
});

function parse(text: string): Partial<Report> | null {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('It is damaged or cut short: it is not JSON.');
  }
}

/** Throws, with the cause, unless the file is a sound report. */
export async function readReport(file: Blob): Promise<Report> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is over ${MOST_MEGABYTES} MB, which no report is.`);
  if (file.size === 0) throw new Error('It is empty.');
  const data = parse(await readText(file));
  if (data?.format !== 'golf-director report') throw new Error('It is not a report from golfDirector.report().');
  if (Number(data.version) > REPORT_VERSION) throw new Error('It comes from a newer version of golf-director.');
  const result = v.safeParse(Schema, data, { abortEarly: true });
  if (!result.success) throw new Error(`It is damaged (${v.getDotPath(result.issues[0])}).`);
  // It came from a stranger, and the client writes names into its markup as they are.
  const scrubber = new Scrubber();
  const happenings = result.output.happenings.map((it) => scrubber.happening(it));
  return { ...result.output, happenings };
}
