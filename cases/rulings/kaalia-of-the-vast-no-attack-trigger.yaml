format: 1
id: kaalia-of-the-vast-no-attack-trigger
title: A Dragon that Kaalia of the Vast puts in attacking does not trigger abilities that watch for attacks
rules:
  2026-04: ["508.4", "508.3a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Kaalia%20of%20the%20Vast
notes: From the ruling of 2011-09-22 on Kaalia of the Vast.
players:
  - name: Alex
    battlefield: [Kaalia of the Vast, Beastmaster Ascension]
    hand: [Shivan Dragon]
  - name: Bianca
steps:
  - {attack: {Kaalia of the Vast: Bianca}, by: Alex, choices: [{by: Alex, order: [{ability: Kaalia of the Vast}, {ability: Beastmaster Ascension}], if_asked: true}]}
  - {resolve: top, choices: [{by: Alex, accept: true}]}
  - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Shivan Dragon], if_asked: true}]}
  - {expect: {cards: {Shivan Dragon: {tapped: true, attacking: true}, Beastmaster Ascension: {counters: {quest: 1}}}, game: {stack: 0}}}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 13}}}}
