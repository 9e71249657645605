format: jb-book
root: book/index
chapters:
  - file: book/dever
  - file: book/luck
  - file: book/one-hero
  - file: book/everhammer
    sections:
      - file: book/everhammer-cards
  - file: book/duel
