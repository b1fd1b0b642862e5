extends: office
margin: 8mm
