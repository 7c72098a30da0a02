// The editor with its toolbar, and a draft for each problem and language.

import { post } from "./api.js";
import { byId, element, onClick } from "./dom.js";
import { goToLastClass, markLine, newDocument, newEditor } from "./editor.js";

/** As the origin of a change. With the plus, one Undo takes back a series of them. */
const otherTab = "+other tab";

export class CodePane {
    /**
     * @param {Exercise} exercise
     * @param {import("./drafts.js").Drafts} drafts
     * @param {(action: () => Promise<void>) => void} showingErrors
     */
    constructor(exercise, drafts, showingErrors) {
        this.exercise = exercise;
        this.drafts = drafts;
        this.problem = exercise.problems[0];
        /** @type {Map<string, CodeMirror.Doc>} */
        this.documents = new Map();
        this.languageMenu = byId("language", HTMLSelectElement);
        this.editor = newEditor(byId("editor"), byId("run"));

        this.editor.on("change", (editor, { origin }) => {
            if (origin !== otherTab) {
                drafts.set(this.draftName(), this.code());
                drafts.set(`language ${this.problem.slug}`, this.language().id);
            }
            markLine(editor, 0);
        });
        // Or this tab's next key would store its old text over what was written there.
        drafts.watch((name, code) => {
            const doc = this.documents.get(name);
            if (doc && doc.getValue() !== code) {
                doc.replaceRange(code, { line: 0, ch: 0 }, { line: Infinity, ch: 0 }, otherTab);
            }
        });
        this.languageMenu.addEventListener("change", () => this.useLanguage(this.language().id));
        onClick("undo", () => this.editor.undo());
        onClick("reset", () => this.editor.setValue(this.language().starter));
        const fileInput = byId("file", HTMLInputElement);
        onClick("upload", () => fileInput.click());
        fileInput.addEventListener("change", () => {
            const [file] = fileInput.files || [];
            fileInput.value = ""; // so that the same file can be chosen again
            if (file) {
                showingErrors(() => this.upload(file));
            }
        });
    }

    code() {
        return this.editor.getValue();
    }

    language() {
        const { languages } = this.problem;
        return languages.find(({ id }) => id === this.languageMenu.value) || languages[0];
    }

    draftName() {
        return `code ${this.language().id} ${this.problem.slug}`;
    }

    /** @param {Problem} problem */
    useProblem(problem) {
        this.problem = problem;
        this.languageMenu.replaceChildren(...problem.languages.map(({ id, name }) =>
            Object.assign(element("option", "", name), { value: id })));
        this.useLanguage(this.drafts.get(`language ${problem.slug}`) ||
            this.drafts.get("language") || "", false);
    }

    /**
     * @param {string} wanted an id; the first language is taken if the problem lacks that
     * @param {boolean} isChoice whether to remember it
     */
    useLanguage(wanted, isChoice = true) {
        this.languageMenu.value = wanted;
        const { id, starter } = this.language();
        this.languageMenu.value = id;
        if (isChoice) {
            this.drafts.set("language", id);
            this.drafts.set(`language ${this.problem.slug}`, id);
        }
        const name = this.draftName();
        const known = this.documents.get(name);
        if (!known) {
            const draft = this.drafts.get(name);
            const doc = newDocument(draft === null ? starter : draft, id);
            this.documents.set(name, doc);
            this.editor.swapDoc(doc);
            goToLastClass(this.editor);
        } else if (known !== this.editor.getDoc()) {
            this.editor.swapDoc(known);
        }
    }

    /**
     * In place of the draft in that language, which Undo brings back.
     * @param {string} code
     * @param {string} language
     */
    load(code, language) {
        if (!this.problem.languages.some(({ id }) => id === language)) {
            throw new Error("This problem cannot be solved in that language here.");
        }
        this.useLanguage(language);
        this.editor.setValue(code);
    }

    /** @param {File} file */
    async upload(file) {
        const limit = this.exercise.max_upload_bytes;
        if (file.size > limit) {
            throw new Error(`A file may have ${limit / 1024} KiB.`);
        }
        const { problem } = this;
        const path = `/api/upload?name=${encodeURIComponent(file.name)}`;
        const { code, language } = await post(path, file);
        if (problem === this.problem) {
            this.load(code, language);
        }
    }

    /** What Run and Submit send. */
    work() {
        const limit = this.exercise.max_code_bytes;
        if (new Blob([this.code()]).size > limit) {
            throw new Error(`A solution may have ${limit / 1024} KiB.`);
        }
        return { problem: this.problem.slug, language: this.language().id, code: this.code() };
    }

    /**
     * @param {string} code that was judged; nothing is marked if the draft has changed since
     * @param {number} line
     */
    markFault(code, line) {
        markLine(this.editor, code === this.code() ? line : 0);
    }
}
