format: jb-book
root: book/index
chapters:
  - file: book/dever
  - file: book/everhammer
    sections:
      - file: book/everhammer-cards
