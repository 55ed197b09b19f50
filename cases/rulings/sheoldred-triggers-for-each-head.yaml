format: 1
id: sheoldred-triggers-for-each-head
title: In Two-Headed Giant, Sheoldred triggers once for each opponent in their upkeep
rules:
  2026-04: ["805.4d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sheoldred%2C%20Whispering%20One
notes: A ruling on Sheoldred says that the ability triggers once for each player on the opposing team.
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dev]], step: end}
players:
  - {name: Alex, battlefield: ['Sheoldred, Whispering One']}
  - {name: Bianca}
  - {name: Carissa, battlefield: [Grizzly Bears]}
  - {name: Dev, battlefield: [Hill Giant]}
steps:
  - {advance: {turn: Carissa, step: upkeep}, choices: [{by: Alex, order: [{ability: 'Sheoldred, Whispering One', nth: 1}, {ability: 'Sheoldred, Whispering One', nth: 2}], if_asked: true}]}
  - {expect: {game: {stack: 2}}}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}}}
