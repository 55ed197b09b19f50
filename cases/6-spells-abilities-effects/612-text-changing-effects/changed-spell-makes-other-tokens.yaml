format: 1
id: changed-spell-makes-other-tokens
title: Dragon Fodder with Goblin changed to Elf makes Elves that are named Elf Token
rules:
  2026-04: ["612.2a", "111.4"]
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
        - {token: Elf, name: Elf Token, subtypes: [Elf], is: 2}
        - {token: Goblin, is: 0}
