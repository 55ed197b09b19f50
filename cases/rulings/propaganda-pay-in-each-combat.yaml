format: 1
id: propaganda-pay-in-each-combat
title: Propaganda must be paid again in a second combat
rules:
  2026-04: ["508.1h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Propaganda
notes: From the ruling of 2004-10-04 on Propaganda.
players:
  - name: Alex
    battlefield: [Grizzly Bears, Aggravated Assault, 5 Mountain, 2 Forest, 2 Island]
  - name: Bianca
    battlefield: [Propaganda]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [2 Forest]}
  - {advance: main-2}
  - {activate: Aggravated Assault, by: Alex, pay: [5 Mountain]}
  - {resolve: all}
  - {advance: begin-combat}
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [], refused: true}
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [2 Island]}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 16}}}}
