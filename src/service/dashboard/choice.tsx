/**
 * A select that always holds what was chosen, even if that is no longer on offer. A browser would otherwise pick the
 * first option, and the form would then mean something else. `none` labels the empty choice.
 */
export function Choice(props: {
  label: string;
  name: string;
  chosen: string;
  among: readonly string[];
  none?: string;
}) {
  const { label, name, chosen, among, none } = props;
  const values = new Set([...(none === undefined ? [] : [""]), ...among, chosen]);
  return (
    <label>
      {label}
      <select name={name}>
        {[...values].map((value) => (
          <option value={value} selected={value === chosen}>
            {value || none}
          </option>
        ))}
      </select>
    </label>
  );
}
