"""Reading a plan, joining it with the source, and predicting which provisioners its apply runs."""
