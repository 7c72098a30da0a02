// What the server's routes answer, for the type checker.

type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE" | "JE" | "SKIP" | "UNCHECKED";

interface OfferedLanguage {
    id: string;
    name: string;
    starter: string;
    time_ms: number;
}

interface Problem {
    slug: string;
    title: string;
    points: number;
    statement: { text?: string; markup?: string; file?: string };
    /** `typed` is the input as Run takes it, or empty if that is long. */
    examples: { input: string; typed: string; answer: string }[];
    constraints: string[];
    forbidden: string[];
    visible_cases: number;
    hidden_cases: number;
    memory_mb: number;
    languages: OfferedLanguage[];
}

interface Exercise {
    deadline: string;
    max_code_bytes: number;
    max_upload_bytes: number;
    problems: Problem[];
}

interface CaseRow {
    name: string;
    verdict: Verdict;
    title: string;
    hidden: boolean;
    /** Its name has been replaced by one that says it is hidden. */
    concealed: boolean;
    time: string;
    memory: string;
    details: string;
}

interface JudgeReport {
    verdict: Verdict;
    has_forbidden_name: boolean;
    headline: string;
    message: string;
    /** The line at fault, or 0. */
    line: number;
    notes: string[];
    passed: number;
    total: number;
    cases: CaseRow[];
}

/** 0 while it is being judged, and null while it waits for a quiet moment. */
interface Progress {
    place: number | null;
}

interface AttemptResult {
    verdict: Verdict;
    headline: string;
    is_solved: boolean;
    is_complete: boolean;
    points: number;
    points_on_time: number;
}

interface Attempt {
    id: number;
    problem: string;
    number: number;
    language: string;
    file_name: string;
    time: number;
    is_late: boolean;
    progress: Progress | null;
    result: AttemptResult | null;
}

interface AttemptDetails extends Attempt {
    code: string;
    report: JudgeReport | null;
}

interface Rank {
    attempt: number;
    place: number;
    of: number;
    text: string;
}

interface StudentState {
    title: string;
    name: string;
    draft_key: string;
    start_id: string;
    is_open: boolean;
    has_begun: boolean;
    attempt_limit: number;
    /** By problem, if there is a limit. */
    attempts_left: Record<string, number>;
    attempts: Attempt[];
    ranks: Rank[];
}

interface RunState {
    progress: Progress | null;
    report: JudgeReport | null;
}

interface ProfileState {
    progress: Progress | null;
    page: string | null;
}

interface Board {
    language: string;
    awaits_comparison: boolean;
    rows: { place: number; name: string; time: string; is_own: boolean }[];
}

interface Leaderboard {
    title: string;
    is_projector: boolean;
    address: string;
    join_code: string | null;
    problems: { title: string; boards: Board[] }[];
}

interface Standing {
    count: number;
    is_solved: boolean;
    is_waiting: boolean;
    points: number;
    attempt: number;
    verdict: Verdict | "";
    headline: string;
}

interface StudentRow {
    id: number;
    name: string;
    roster_id: string;
    is_removed: boolean;
    standings: (Standing | null)[];
}

interface Mistake {
    headline: string;
    attempts: { student: number; id: number }[];
}

interface ClassOverview {
    title: string;
    address: string;
    join_code: string;
    projector_link: string;
    is_open: boolean;
    takes_joins: boolean;
    attempt_limit: number;
    max_attempts: number;
    in_queue: number;
    in_background: number;
    problems: { slug: string; title: string; points: number; mistakes: Mistake[] }[];
    students: StudentRow[];
}

interface StudentDetails {
    id: number;
    name: string;
    is_removed: boolean;
    link: string;
    attempts: Attempt[];
}
