# Has the program JUDGE write its man page and its completions, below the folder SHARE.

function(write_output file)
    execute_process(COMMAND ${JUDGE} ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    file(WRITE ${SHARE}/${file} "${text}")
endfunction()

write_output(man/man1/judge.1 help --man)
write_output(bash-completion/completions/judge completions bash)
write_output(zsh/site-functions/_judge completions zsh)
write_output(fish/vendor_completions.d/judge.fish completions fish)
