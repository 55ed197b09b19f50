format: 1
id: spell-copy-keeps-its-mode
title: "Fork's copy of Emerald Charm is red and has the same mode, but may have a new target"
rules:
  2026-04: ["707.10", "707.10c"]
examples: ["707.10-1"]
players:
  - name: Alex
    hand: [Emerald Charm]
    battlefield: [Forest, {card: Grizzly Bears, tapped: true}]
  - name: Bianca
    hand: [Fork]
    battlefield: [2 Mountain, {card: Hill Giant, tapped: true}]
setup:
  - {cast: Emerald Charm, by: Alex, targets: [Grizzly Bears], modes: [1]}
  - {cast: Fork, by: Bianca, targets: [Emerald Charm]}
steps:
  - {resolve: top, choices: [{by: Bianca, accept: true, if_asked: true}, {by: Bianca, pick: [Hill Giant]}]}
  - expect: {count: [{zone: stack, name: Emerald Charm, colors: [red], controller: Bianca, is: 1}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {tapped: false}, Hill Giant: {tapped: false}}}
