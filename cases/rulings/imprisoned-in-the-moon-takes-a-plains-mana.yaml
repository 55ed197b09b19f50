format: 1
id: imprisoned-in-the-moon-takes-a-plains-mana
title: A Plains that loses all abilities is still a Plains, but can't be tapped for white mana
rules:
  2026-04: ["305.6", "613.1f"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Imprisoned%20in%20the%20Moon
notes: A ruling on Imprisoned in the Moon says that a land keeps its types and loses the mana abilities that they give.
players:
  - {name: Alex, hand: [Imprisoned in the Moon], battlefield: [3 Island, Plains]}
  - {name: Bianca}
steps:
  - {cast: Imprisoned in the Moon, by: Alex, targets: [Plains], pay: [3 Island]}
  - {resolve: all}
  - {expect: {cards: {Plains: {subtypes: [Plains]}}}}
  - {tap_for_mana: Plains, by: Alex, mana: W, refused: true}
  - {tap_for_mana: Plains, by: Alex, mana: C}
  - {expect: {players: {Alex: {mana: C}}}}
