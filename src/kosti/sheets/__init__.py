"""Things to print: score sheets, pieces to cut out, problems and lesson plans.

`catalogue` finds the sheets, `orders` checks what is asked of one, and `pdf` makes it. A sheet is
described in Python as pages of drawings, which the Typst files in `layout/` draw.
"""
