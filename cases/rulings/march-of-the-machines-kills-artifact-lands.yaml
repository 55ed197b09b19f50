format: 1
id: march-of-the-machines-kills-artifact-lands
title: March of the Machines makes an artifact land a 0/0, which dies
rules:
  2026-04: ["202.3a", "704.5f"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=March%20of%20the%20Machines
notes: From the ruling of 2004-12-01 on March of the Machines.
players:
  - name: Alex
    hand: [March of the Machines]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [Darksteel Citadel, Millstone]
steps:
  - {cast: March of the Machines, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Darksteel Citadel: {zone: graveyard}, Millstone: {power: 2, toughness: 2}}}}
