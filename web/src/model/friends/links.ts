/** Links and codes as people pass them on: typed, pasted into a message, or drawn for a camera. */

/** The secret after a link's #. A period from the sender's sentence may have come along with it. */
export const secretIn = (link: string) => link.match(/#\s*([\w-]+)/)?.[1] ?? "";

/** Whether it is from the server's own computer, or from a device that was let in by that. */
export const isVouched = (secret: string) => secret.startsWith("vouched-");

/** Whether it is from the command by which whoever runs the server finds lost games. */
export const isFinder = (secret: string) => secret.startsWith("finder-");

/** A path without whatever followed its link in a message. Such a sign as ” comes as %E2%80%9D. */
export const withoutPunctuation = (path: string) =>
  path.replace(/(?:[.,;:!?)\]'*]|%[0-9A-F]{2})+$/i, "");

/** An empty code would make another route's address, so a dash is sent for the server to refuse. */
export const typedCode = (typed: string) => typed.replace(/[^a-z0-9]/gi, "") || "-";

/** An address as somebody would type it. */
export const withoutScheme = (url: string) => url.replace(/^https?:\/\//, "");

/** An SVG path with a stroke, one unit thick, for each run of ones in a QR code's rows. */
export const qrPath = (rows: string[]) =>
  rows
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
    )
    .join("");
