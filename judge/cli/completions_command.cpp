#include "cli/commands.h"
#include "cli/console.h"

namespace judge {
namespace {

// Each script hands the words so far to `judge --complete`, whose answer cli/completion.h
// describes. None of them evaluates that answer.

constexpr const char* bash_script = R"sh(# Completions for judge in bash.
_judge() {
    local program=${COMP_WORDS[0]} lines
    mapfile -t lines < <("${program/#\~\//$HOME/}" --complete bash "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
    COMPREPLY=("${lines[@]:1}")
    case ${lines[0]-} in
    files) compopt -o default 2>/dev/null ;;
    folders) compopt -o dirnames 2>/dev/null ;;
    esac
    return 0
}
complete -F _judge judge
)sh";

constexpr const char* zsh_script = R"sh(#compdef judge
# Completions for judge in zsh.
_judge() {
    local -a lines
    lines=("${(@f)$("${${(Q)words[1]}/#\~\//$HOME/}" --complete zsh "${(@)words[2,CURRENT]}" 2>/dev/null)}")
    case $lines[1] in
    files) compset -P '--[a-z-]#='; _files ;;
    folders) _files -/ ;;
    *) shift lines; _describe judge lines ;;
    esac
}
if [[ $funcstack[1] == _judge ]]; then
    _judge "$@"
else
    compdef _judge judge
fi
)sh";

constexpr const char* fish_script = R"sh(# Completions for judge in fish.
function __judge_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l program (string replace -r '^~/' "$HOME/" -- $words[1])
    set -l lines ($program --complete fish $words[2..] "$current" 2>/dev/null)
    switch "$lines[1]"
        case files
            __fish_complete_path "$current"
        case folders
            __fish_complete_directories "$current"
        case words
            string join \n -- $lines[2..]
    end
end
complete -c judge -f -a '(__judge_complete)'
)sh";

class CompletionsCommand : public Subcommand {
public:
    Help help() const override {
        return {"completions",
                "Print a script that completes commands, options, problems and cases",
                {"source <(judge completions bash)    in ~/.bashrc",
                 "source <(judge completions zsh)     in ~/.zshrc, after compinit",
                 "judge completions fish > ~/.config/fish/completions/judge.fish"}};
    }

    void declare(OptionList& options) override {
        options.choice("SHELL", "", shell_, {"bash", "zsh", "fish"});
    }

    int run() override {
        if (shell_.empty()) {
            throw InputError("name the shell: bash, zsh or fish.\nSee `judge help completions`.");
        }
        const std::map<std::string, const char*> scripts = {
            {"bash", bash_script}, {"zsh", zsh_script}, {"fish", fish_script}};
        print(scripts.at(shell_));
        return 0;
    }

private:
    std::string shell_;
};

} // namespace

std::unique_ptr<Subcommand> completions_command() {
    return std::make_unique<CompletionsCommand>();
}

} // namespace judge
