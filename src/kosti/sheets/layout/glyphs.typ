// Some text in both weights that a name is set in, to find out whether the fonts hold it.
#import "theme.typ": fonts
#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: fonts)
#sys.inputs.text
#strong(sys.inputs.text)
