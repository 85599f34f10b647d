"""A term's marks: who is in the class, whose work is whose, and the sheets that hold it all."""
