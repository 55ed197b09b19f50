format: 1
id: transmute-artifact-cheaper-is-free
title: Transmute Artifact puts an artifact of no greater mana value onto the battlefield for free
rules:
  2026-04: ["608.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Transmute%20Artifact
notes: From the ruling of 2004-10-04 on Transmute Artifact.
players:
  - name: Alex
    hand: [Transmute Artifact]
    battlefield: [2 Island, Mind Stone]
    library: [Millstone, Bonesplitter, 2 Forest]
  - name: Bianca
branches:
  - name: equal
    steps:
      - {cast: Transmute Artifact, by: Alex, pay: [2 Island]}
      - {resolve: all, choices: [{by: Alex, pick: [Mind Stone], if_asked: true}, {by: Alex, pick: [Millstone]}]}
      - {expect: {cards: {Millstone: {zone: battlefield}, Mind Stone: {zone: graveyard}}}}
  - name: less
    steps:
      - {cast: Transmute Artifact, by: Alex, pay: [2 Island]}
      - {resolve: all, choices: [{by: Alex, pick: [Mind Stone], if_asked: true}, {by: Alex, pick: [Bonesplitter]}]}
      - {expect: {cards: {Bonesplitter: {zone: battlefield}}}}
