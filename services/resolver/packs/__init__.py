"""Makes a `Language` of a pack's words. No word is written here.

numbers     numbers in digits and words
slots       what each `<slot>` of a form matches and means
frames      the edges and punctuation around the words of each role
building    puts them together
"""
