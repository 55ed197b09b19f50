format: 1
id: ambush-commander-new-forest-is-summoning-sick
title: Forests animated by Ambush Commander can attack only if they were there since the turn began
rules:
  2026-04: ["302.6"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ambush%20Commander
notes: From the ruling of 2008-08-01 on Ambush Commander.
players:
  - name: Alex
    hand: [Ambush Commander, {card: Forest, as: new}]
    battlefield: [{card: Forest, as: old}, {card: Forest, as: g1}, {card: Forest, as: g2}, 3 Mountain]
  - name: Bianca
steps:
  - {play: new, by: Alex}
  - {cast: Ambush Commander, by: Alex, pay: [g1, g2, 3 Mountain]}
  - {resolve: all}
  - {attack: {new: Bianca}, by: Alex, no_control: The older Forest attacks in the next step., refused: true}
  - {attack: {old: Bianca}, by: Alex}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 19}}}}
