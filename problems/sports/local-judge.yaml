# The checker's messages say what is wrong with an output, and nothing of the jury's.
show_judge_message: true
