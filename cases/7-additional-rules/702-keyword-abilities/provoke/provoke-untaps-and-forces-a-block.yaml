format: 1
id: provoke-untaps-and-forces-a-block
title: A provoked creature untaps and must block
rules:
  2026-04: ["702.39a"]
players:
  - {name: Alex, battlefield: [Deftblade Elite]}
  - {name: Bianca, battlefield: [{card: Hill Giant, tapped: true}]}
steps:
  - {attack: {Deftblade Elite: Bianca}, by: Alex, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {cards: {Hill Giant: {tapped: false}}}
  - {block: {}, by: Bianca, refused: true}
  - {block: {Hill Giant: Deftblade Elite}, by: Bianca}
