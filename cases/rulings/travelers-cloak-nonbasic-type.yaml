format: 1
id: travelers-cloak-nonbasic-type
title: Traveler's Cloak can give landwalk of a nonbasic land type
rules:
  2026-04: ["205.3i", "702.14c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Traveler%27s%20Cloak
notes: From the ruling of 2004-10-04 on Traveler's Cloak.
players:
  - name: Alex
    hand: [Traveler's Cloak]
    battlefield: [3 Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant, Azorius Guildgate]
steps:
  - {cast: Traveler's Cloak, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: gate
    steps:
      - {resolve: all, choices: [{by: Alex, name: Gate}]}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {block: {Hill Giant: Grizzly Bears}, by: Bianca, refused: true, shows: ["702.14c"]}
  - name: swamp
    steps:
      - {resolve: all, choices: [{by: Alex, name: Swamp}]}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {block: {Hill Giant: Grizzly Bears}, by: Bianca}
      - {expect: {cards: {Grizzly Bears: {blocked: true}}}}
