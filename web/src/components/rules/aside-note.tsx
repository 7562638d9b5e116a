/** Says which answers another has set aside. */
export const AsideNote = ({ note }: { note: string | undefined }) =>
  note ? (
    <p class="set-aside" role="status">
      {note}
    </p>
  ) : null;
