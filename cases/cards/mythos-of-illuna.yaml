format: 1
name: Mythos of Illuna
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Fight]
text: |-
  Create a token that's a copy of target permanent. If {R}{G} was spent to cast this spell, instead create a token that's a copy of that permanent, except the token has "When this token enters, if it's a creature, it fights up to one target creature you don't control."
