import type { ComponentChildren, TargetedEvent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { ChosenList } from "../../api/types.ts";
import type { SettingsProps } from "../game.ts";
import { OpenFile } from "./OpenFile.tsx";
import type { OwnList } from "./own-list.ts";
import "./own-list.css";

/** A phone's keyboard enters a whole word at once. */
const LONGEST_KEYSTROKE = 30;

interface Props extends Pick<SettingsProps, "readFile"> {
  hint: string;
  example?: string;
  list: OwnList;
  onChange(list: ChosenList): void;
  /** The preview. */
  children: ComponentChildren;
}

/** The field for a table's own list, which a file can fill. */
export function ListField({ hint, example, list, readFile, onChange, children }: Props): VNode {
  const { chosen, found, problem } = list;
  const field = useRef<HTMLTextAreaElement>(null);
  const edit = useRef({ replacesAll: false, awaitsReading: false });
  // A pasted list has not been seen yet, so the field moves up to make room for what is read of it.
  useEffect(() => {
    if (edit.current.awaitsReading) field.current?.scrollIntoView();
    if (found) edit.current.awaitsReading = false;
  }, [found, problem]);

  const noteSelection = ({
    currentTarget: { selectionStart, selectionEnd, value },
  }: TargetedEvent<HTMLTextAreaElement>): void => {
    edit.current.replacesAll = selectionEnd - selectionStart >= value.trim().length;
  };
  const type = ({ currentTarget }: TargetedEvent<HTMLTextAreaElement>): void => {
    const { value: text } = currentTarget;
    const { replacesAll, awaitsReading } = edit.current;
    const isPasted = text.length - (replacesAll ? 0 : chosen.text.length) > LONGEST_KEYSTROKE;
    edit.current = { replacesAll: false, awaitsReading: isPasted || awaitsReading };
    // A phone's keyboard would cover the preview.
    if (isPasted && matchMedia("(pointer: coarse)").matches) currentTarget.blur();
    // The choices were about the list that is gone.
    onChange(replacesAll ? { text } : { ...chosen, text });
  };
  const fill = (text: string): void => {
    edit.current.awaitsReading = true;
    onChange({ text });
  };
  return (
    <>
      <label class="own-list">
        {hint}
        <textarea
          ref={field}
          tabIndex={0}
          rows={4}
          placeholder={example}
          value={chosen.text}
          onBeforeInput={noteSelection}
          onInput={type}
        />
      </label>
      {children}
      <OpenFile readFile={readFile} replaces={!!chosen.text.trim()} onText={fill} />
    </>
  );
}
