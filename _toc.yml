format: jb-book
root: book/index
parts:
  - caption: The systems
    chapters:
      - file: book/dever
      - file: book/luck
      - file: book/one-hero
      - file: book/everhammer
        sections:
          - file: book/everhammer-cards
      - file: book/duel
  - caption: At the table
    chapters:
      - file: book/own-content
      - file: book/saves
      - file: book/paper
  - caption: For designers
    chapters:
      - file: book/compare
      - file: book/method
  - caption: Reference
    chapters:
      - file: book/rulings
      - file: book/claims
      - file: book/glossary
      - file: book/credits
