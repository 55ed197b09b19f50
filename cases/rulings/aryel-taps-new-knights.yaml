format: 1
id: aryel-taps-new-knights
title: Aryel, Knight of Windgrace may tap a Knight that has only just arrived to pay for her last ability
rules:
  2026-04: ["302.6"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Aryel%2C%20Knight%20of%20Windgrace
notes: From the ruling of 2018-04-27 on Aryel, Knight of Windgrace.
players:
  - name: Alex
    battlefield: ['Aryel, Knight of Windgrace', {card: Youthful Knight, summoning_sick: true}, Swamp]
  - name: Bianca
    battlefield: [Eager Cadet]
steps:
  - {activate: 'Aryel, Knight of Windgrace', by: Alex, targets: [Eager Cadet], ability: Destroy, x: 1, choices: [{by: Alex, pick: [Youthful Knight], if_asked: true}], shows: []}
  - {resolve: all}
  - {expect: {cards: {Eager Cadet: {zone: graveyard}, Youthful Knight: {tapped: true}}}}
