format: 1
name: Snow-Covered Wastes
supertypes: [Basic, Snow]
types: [Land]
text: |-
  {T}: Add {C}.
