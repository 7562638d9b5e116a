/** The attributes of a picture. One with no label is decoration, which screen readers skip. */
export const labeled = (label: string | undefined) =>
  label ? ({ role: "img", "aria-label": label } as const) : { "aria-hidden": true };
