format: 1
id: adventuring-gear-any-land-arrival
title: Adventuring Gear triggers for a land that is played and for one that a spell fetches
rules:
  2026-04: ["603.6a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Adventuring%20Gear
notes: From the ruling of 2009-10-01 on Adventuring Gear.
players:
  - name: Alex
    hand: [Island, Rampant Growth]
    battlefield: [Grizzly Bears, {card: Adventuring Gear, attached_to: Grizzly Bears}, 2 Forest]
    library: [Mountain, 2 Plains]
  - name: Bianca
steps:
  - {play: Island, by: Alex}
  - {resolve: all}
  - {cast: Rampant Growth, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Mountain]}]}
  - {expect: {cards: {Grizzly Bears: {power: 6, toughness: 6}}}}
