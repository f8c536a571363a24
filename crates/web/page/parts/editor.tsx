// A CodeMirror editor, for a program or an input.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Annotation, Compartment, EditorState, type Extension } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  text: string;
  label: string;
  hint?: string;
  /** For a program. It makes Tab indent. */
  syntax?: Extension;
  /** Counted from 1. */
  faultyLine?: number;
  maxLength: number;
  onChange(text: string, isPaste: boolean): void;
  /** An edit was refused, as it would pass `maxLength`. */
  onTooLong(): void;
}

/** Marks a change that came from the props, and is not to be reported back. */
const fromProps = Annotation.define<true>();

export function Editor(props: Props): JSX.Element {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [settings] = useState(() => new Compartment());
  const [view] = useState(() => {
    const extensions = [settings.of([]), basics(() => latest.current)];
    return new EditorView({ extensions, doc: props.text });
  });

  useLayoutEffect(() => {
    parent.current?.append(view.dom);
    return () => view.destroy();
  }, [view]);

  const { text, label, hint, syntax, faultyLine } = props;
  useLayoutEffect(() => {
    if (view.state.doc.toString() === text) return;
    const changes = { from: 0, to: view.state.doc.length, insert: text };
    view.dispatch({ changes, annotations: fromProps.of(true) });
  }, [view, text]);

  useLayoutEffect(() => {
    const effects = settings.reconfigure([
      EditorView.contentAttributes.of({ "aria-label": label }),
      hint ? placeholder(hint) : [],
      syntax ? [syntax, keymap.of([indentWithTab])] : [],
      faultyLine ? markLine(faultyLine) : [],
    ]);
    view.dispatch({ effects });
  }, [view, settings, label, hint, syntax, faultyLine]);

  useLayoutEffect(() => {
    if (!faultyLine) return;
    const { top } = view.lineBlockAt(lineStart(view.state, faultyLine));
    view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
  }, [view, faultyLine]);

  return <div class="editor" ref={parent} />;
}

function basics(props: () => Props): Extension {
  return [
    lineNumbers(),
    history(),
    bracketMatching(),
    indentOnInput(),
    indentUnit.of("    "),
    keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
    EditorState.transactionFilter.of((transaction) => {
      const isEdit = transaction.docChanged && !transaction.annotation(fromProps);
      if (!isEdit || transaction.newDoc.length <= props().maxLength) return transaction;
      props().onTooLong();
      return [];
    }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (!docChanged || transactions.some((it) => it.annotation(fromProps))) return;
      const isPaste = transactions.some((it) => it.isUserEvent("input.paste"));
      props().onChange(state.doc.toString(), isPaste);
    }),
  ];
}

function lineStart(state: EditorState, line: number): number {
  return state.doc.line(Math.min(line, state.doc.lines)).from;
}

function markLine(line: number): Extension {
  const mark = Decoration.line({ class: "faulty-line" });
  return EditorView.decorations.compute(["doc"], (state) =>
    Decoration.set(mark.range(lineStart(state, line))),
  );
}
