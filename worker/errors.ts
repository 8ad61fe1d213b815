import { Budget } from '../engine/base/budget.ts';
import { type Fault, LifeError } from '../engine/base/errors.ts';
import { sceneOfError } from '../engine/drawing/error-scene.ts';
import { isOptionName } from '../engine/options/table.ts';
import { PICTURE_FORMATS } from '../engine/outputs/pictures.ts';
import { respond } from './http.ts';

const TITLES: Readonly<Record<number, string>> = {
  400: 'Bad Request',
  404: 'Not Found',
  405: 'Method Not Allowed',
  413: 'Content Too Large',
  422: 'Unprocessable Content',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
};

/** A failure that only HTTP has. */
export class HttpError extends Error {
  readonly status: number;
  readonly code: string;
  readonly headers: Record<string, string>;

  constructor(status: number, code: string, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }
}

function asHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (!(error instanceof LifeError))
    return new HttpError(500, 'internal', 'Something went wrong here. The request may be fine.');
  return new HttpError(
    error.code === 'too-large' || error.code === 'over-budget' ? 422 : 400,
    error.code,
    error.message,
  );
}

/** Messages, paths and unknown options may quote the seed, so none of them is logged. */
function logFailure(
  error: unknown,
  { status, code }: HttpError,
  { option }: Fault,
  route: string | null,
  method: string,
): void {
  const frames =
    status === 500 && error instanceof Error
      ? error.stack?.match(/^\s+at .*/gm)?.map((frame) => frame.trim())
      : undefined;
  const known = option && (option === 'seed' || isOptionName(option)) ? option : undefined;
  console[status === 500 ? 'error' : 'log'](
    JSON.stringify({ event: 'failure', route, method, status, code, option: known, frames }),
  );
}

/** A picture route draws the message, so that it shows in an `<img>`. The others send RFC 9457 JSON. */
export async function failureResponse(error: unknown, route: string | null, method: string): Promise<Response> {
  const failure = asHttpError(error);
  const { status, code, message } = failure;
  const { option, line, column }: Fault = error instanceof LifeError ? error : {};
  logFailure(error, failure, { option }, route, method);
  const headers = {
    'Life-Error': code,
    'Access-Control-Expose-Headers': 'Life-Error, Retry-After',
    'Cache-Control': 'no-store',
    ...failure.headers,
  };
  const format = PICTURE_FORMATS[route ?? ''];
  if (format)
    return respond(await format.encode(sceneOfError(code, message), new Budget()), format.type, headers, status);
  const problem = { type: 'about:blank', title: TITLES[status], status, detail: message, code, option, line, column };
  return respond(JSON.stringify(problem), 'application/problem+json', headers, status);
}
