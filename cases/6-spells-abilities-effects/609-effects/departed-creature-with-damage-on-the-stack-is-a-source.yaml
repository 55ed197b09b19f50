format: 1
id: departed-creature-with-damage-on-the-stack-is-a-source
title: A creature that has left after its combat damage went on the stack can be chosen as a source
rules:
  2008-10: ["419.8a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, Island]
    hand: [Unsummon]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains, Goblin Piker]
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
  - advance: combat-damage
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: top
  - {activate: "Circle of Protection: Red", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Hill Giant]}]}
  - expect: {players: {Bianca: {life: 18}}}
