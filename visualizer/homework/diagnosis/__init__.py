"""Records a Python solution as it runs, to draw its search and to say where it goes wrong."""
