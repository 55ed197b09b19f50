format: 1
id: changed-ability-makes-other-tokens
title: Garruk with Beast changed to Elf makes an Elf, and nothing of a Beast's type or name
rules:
  2008-10: ["418.6c"]
  2026-04: ["612.2a"]
players:
  - name: Alex
    hand: [Artificial Evolution]
    battlefield: [Garruk Wildspeaker, Island]
  - name: Bianca
steps:
  - cast: Artificial Evolution
    by: Alex
    targets: [Garruk Wildspeaker]
  - resolve: all
    choices:
      - {by: Alex, name: Beast}
      - {by: Alex, name: Elf}
  - activate: Garruk Wildspeaker
    by: Alex
    ability: "-1"
  - resolve: all
  - expect:
      count:
        - {token: Elf, subtypes: [Elf], is: 1}
        - {token: Beast, is: 0}
