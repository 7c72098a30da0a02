// CodeMirror, set up alike for writing and for reading.

/** @type {Record<string, string>} */
const modes = { cpp: "text/x-c++src", java: "text/x-java", python: "text/x-python" };

/** Kept in view around the cursor. */
const marginPx = 60;

/**
 * Each has its own history of changes.
 * @param {string} code
 * @param {string} language
 */
export function newDocument(code, language) {
    return CodeMirror.Doc(code, modes[language] || "text/plain");
}

/** @param {CodeMirror.Editor} editor */
function indent(editor) {
    editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab");
}

/**
 * In the indentation, it takes a whole step back.
 * @param {CodeMirror.Editor} editor
 */
function deleteBackwards(editor) {
    const { line, ch } = editor.getCursor();
    if (editor.somethingSelected() || !/^ +$/.test(editor.getLine(line).slice(0, ch))) {
        return CodeMirror.Pass;
    }
    return editor.replaceRange("", { line, ch: 4 * Math.floor((ch - 1) / 4) }, { line, ch });
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement} next where Escape moves the focus, since Tab indents
 */
export function newEditor(place, next) {
    const editor = CodeMirror(place, {
        theme: "judge",
        lineNumbers: true,
        indentUnit: 4,
        matchBrackets: true,
        autoCloseBrackets: true,
        screenReaderLabel: "Your code. Escape leaves the editor.",
        extraKeys: {
            "Tab": indent,
            "Shift-Tab": "indentLess",
            "Backspace": deleteBackwards,
            "Ctrl-/": "toggleComment",
            "Cmd-/": "toggleComment",
            "Esc": () => next.focus(),
        },
    });
    // A result takes room from it, and must not push out of view the line that is being written.
    let height = place.clientHeight;
    new ResizeObserver(() => {
        const lost = height - place.clientHeight;
        height = place.clientHeight;
        editor.refresh();
        const belowTop = editor.cursorCoords(true, "local").top - editor.getScrollInfo().top;
        if (lost > 0 && belowTop > height - marginPx) {
            editor.scrollTo(null, editor.getScrollInfo().top + Math.min(lost, belowTop - marginPx));
        }
    }).observe(place);
    return editor;
}

/** @param {HTMLElement} place */
export function newViewer(place) {
    return CodeMirror(place, {
        theme: "judge",
        lineNumbers: true,
        readOnly: true,
        viewportMargin: Infinity,
        screenReaderLabel: "The submitted code",
        extraKeys: { "Tab": false, "Shift-Tab": false },
    });
}

/**
 * That is the student's. The includes and given classes above it could fill the screen.
 * @param {CodeMirror.Editor} editor
 */
export function goToLastClass(editor) {
    const startsClass = editor.getValue().split("\n").map((text) => text.startsWith("class "));
    const line = Math.max(startsClass.lastIndexOf(true), 0);
    editor.setCursor(line, 0, { scroll: false });
    editor.scrollTo(0, editor.heightAtLine(line, "local"));
}

/**
 * @param {CodeMirror.Editor} editor
 * @param {number} line from 1; 0 for none
 */
export function markLine(editor, line) {
    editor.eachLine((handle) => {
        editor.removeLineClass(handle, "background", "at-fault");
    });
    if (line > 0 && line <= editor.lineCount()) {
        editor.addLineClass(line - 1, "background", "at-fault");
    }
}
