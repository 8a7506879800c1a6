"""Built on a bank and its grading: the HTML report, and the paper's experiments."""
