format: 1
id: changed-spell-makes-other-tokens-2008
title: Dragon Fodder with Goblin changed to Elf makes Elves that are named Elf
rules:
  2008-10: ["418.6c"]
players:
  - name: Alex
    hand: [Dragon Fodder]
    battlefield: [2 Mountain]
  - name: Bianca
    hand: [Artificial Evolution]
    battlefield: [Island]
steps:
  - cast: Dragon Fodder
    by: Alex
  - cast: Artificial Evolution
    by: Bianca
    targets: [Dragon Fodder]
  - resolve: all
    choices:
      - {by: Bianca, name: Goblin}
      - {by: Bianca, name: Elf}
  - expect:
      count:
        - {token: Elf, name: Elf, subtypes: [Elf], is: 2}
        - {token: Goblin, is: 0}
