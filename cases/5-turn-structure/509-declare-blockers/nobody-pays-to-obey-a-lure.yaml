format: 1
id: nobody-pays-to-obey-a-lure
title: A creature that would have to pay to block need not obey Lure
rules:
  2026-04: ["509.1c"]
players:
  - {name: Alex, battlefield: [Hill Giant, {card: Lure, attached_to: Hill Giant}]}
  - {name: Bianca, battlefield: [Hipparion, Wall of Stone, Plains]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {}, by: Bianca, refused: true, choices: [{by: Bianca, accept: false, if_asked: true}]}
  - {block: {Wall of Stone: Hill Giant}, by: Bianca}
  - expect: {cards: {Hipparion: {blocking: false}, Wall of Stone: {blocking: true}}}
