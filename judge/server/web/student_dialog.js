// The teacher's view of one student: their link, and any submission with its hidden cases.

import { get, messageOf, post } from "./api.js";
import { button, byId, dialogById, element, onClick, onSubmit, show, showText } from "./dom.js";
import { markLine, newDocument, newViewer } from "./editor.js";
import { attemptButton, attemptParts } from "./report.js";

export class StudentDialog {
    /** @param {() => void} refresh has `update` called soon */
    constructor(refresh) {
        this.refresh = refresh;
        this.dialog = dialogById("student-dialog");
        this.viewer = newViewer(byId("viewer"));
        this.studentId = 0;
        /** 0 for their latest. */
        this.attemptId = 0;
        this.codeShownFor = 0;
        this.isRemoved = false;

        const nameField = byId("student-name", HTMLInputElement);
        onSubmit("rename-form", () => this.change({ name: nameField.value }));
        onClick("remove", () => this.change({ is_removed: !this.isRemoved }));
        onClick("new-link", () => this.change({ new_link: true }));
        byId("student-link").addEventListener("focus", () =>
            byId("student-link", HTMLInputElement).select());
    }

    /**
     * @param {number} student
     * @param {number} attempt
     */
    open(student, attempt) {
        this.studentId = student;
        this.attemptId = attempt;
        this.refresh();
    }

    /**
     * @param {string} path
     * @param {object} body
     */
    async send(path, body) {
        showText(byId("student-complaint"), await post(path, body).then(() => "", messageOf));
        this.refresh();
    }

    /** @param {object} change */
    change(change) {
        return this.send(`/api/teacher/students/${this.studentId}`, change);
    }

    /** @param {ClassOverview} overview */
    async update({ problems }) {
        const { studentId, attemptId } = this;
        if (studentId === 0) {
            return;
        }
        /** @type {StudentDetails} */
        const student = await get(`/api/teacher/students/${studentId}`);
        const attempts = student.attempts.reverse();
        const chosen = attempts.find(({ id }) => id === attemptId) || attempts[0];
        /** @type {AttemptDetails | undefined} */
        const details = chosen && await get(`/api/teacher/attempts/${chosen.id}`);
        if (studentId !== this.studentId || attemptId !== this.attemptId) {
            return;
        }
        this.attemptId = chosen ? chosen.id : 0;
        /** @param {Attempt} attempt */
        const maximumOf = (attempt) =>
            (problems.find(({ slug }) => slug === attempt.problem) || { points: 0 }).points;
        this.drawStudent(student);
        show(byId("attempts"), [attempts, this.attemptId], () => [
            attempts.length === 0 && element("p", "dim", "Nothing has been submitted."),
            ...attempts.map((attempt) => attemptButton(attempt, maximumOf(attempt),
                attempt === chosen, () => this.open(studentId, attempt.id))),
        ]);
        byId("attempt").hidden = !details;
        if (details) {
            this.drawAttempt(details, maximumOf(details));
        }
    }

    /** @param {StudentDetails} student */
    drawStudent(student) {
        this.isRemoved = student.is_removed;
        showText(byId("student-title"), student.name);
        showText(byId("remove"), this.isRemoved ? "Put back" : "Remove from the class");
        const link = byId("student-link", HTMLInputElement);
        if (link.value !== student.link) {
            link.value = student.link;
        }
        if (!this.dialog.open) {
            byId("student-name", HTMLInputElement).value = student.name;
            byId("student-account", HTMLDetailsElement).open = student.attempts.length === 0;
            showText(byId("student-complaint"), "");
            this.codeShownFor = 0;
            this.dialog.showModal();
            this.dialog.addEventListener("close", () => {
                this.studentId = 0;
            }, { once: true });
        }
    }

    /**
     * @param {AttemptDetails} attempt
     * @param {number} maximum
     */
    drawAttempt(attempt, maximum) {
        const judgeAgain = () => this.send(`/api/teacher/attempts/${attempt.id}/again`, {});
        show(byId("report"), attempt, () =>
            attemptParts(attempt, maximum, [], [button("again", "", judgeAgain, "Judge again")]));
        if (this.codeShownFor !== attempt.id) {
            this.codeShownFor = attempt.id;
            this.viewer.swapDoc(newDocument(attempt.code, attempt.language));
            this.viewer.refresh();
        }
        markLine(this.viewer, attempt.report ? attempt.report.line : 0);
    }
}
