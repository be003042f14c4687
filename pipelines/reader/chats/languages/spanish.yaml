- business: trampoline park in Spanish
  slots:
    - {name: booked by, description: "who the booking is under"}
    - {name: birthday child, description: "name of the child whose party it is"}
    - {name: day}
    - {name: start time}
    - {name: jumpers, description: "how many are bouncing"}
    - {name: watchers, description: "how many are coming only to watch"}
    - {name: session, values: [open jump, toddler time, glow night, fitness class, birthday party, quiet hour]}
    - {name: grip socks, description: "buying ours or bringing a pair they already have", values: [buy, bring own]}
    - {name: mobile}
  people: [booked by, birthday child]
  chats:
    - |
      U: buenas, teneis hueco el sabado para salto libre? seriamos 4 saltando => day=sabado | session=open jump | jumpers=4
      A: ¡Buenas! Me queda a las 11:30 y a las 17:00.
      U: la de la tarde, q estos no madrugan ni a tiros => start time=17:00
      A: Hecho. ¿A qué nombre lo pongo?
      U: Nerea Olaizola => booked by=Nerea Olaizola
    - |
      U: Hola buenas tardes disculpe la molestia, mi hija Ximena cumple 8 y quisiera hacerle su fiestecita con ustedes => birthday child=Ximena | session=birthday party
      A: ¡Con gusto! ¿Qué fecha y cuántos invitados?
      U: Los cumple el 12 pero cae entre semana, entonces sería el 15 de marzo. Van a brincar 14 niños y 6 mamás nomás a ver => day=15 de marzo | jumpers=14 | watchers=6
      A: Perfecto. ¿Les incluyo calcetas antiderrapantes?
      U: Si porfavor para todos => grip socks=buy
      A: ¿Me comparte su nombre y celular?
      U: Guadalupe Treviño 81 2246 9035 => booked by=Guadalupe Treviño | mobile=81 2246 9035
    - |
      U: che lo de saltar de noche con luces fluo sigue estando?
      A: Sí, los viernes a las 21. ¿Te reservo para este viernes?
      U: dale de una => session=glow night | day=este viernes | start time=21
      A: ¿Cuántos saltan?
      U: somos 5 ah no para, se bajo el colo, 4 => jumpers=4
    - |
      U: Hola. Mi hijo tiene autismo y lo pasa fatal con la música alta. Me gustaría apuntarle a la sesión que hacéis sin ruido. => session=quiet hour
      A: Claro. ¿Le vendría bien el domingo a las 10?
      U: Los domingos está con su padre. ¿No hay otro día?
      A: También el miércoles a las 16:30.
      U: Ese sí. Salta 1 y vamos 2 a mirar, su terapeuta y yo. => day=miércoles | start time=16:30 | jumpers=1 | watchers=2
    - |
      U: clase fitnes mañana => session=fitness class | day=mañana
      A: Hay a las 8:00, 14:00 y 19:30. ¿Cuál prefieres?
      U: me da igual => start time=dontcare
      A: ¿Tienes calcetines antideslizantes?
      U: tengo => grip socks=bring own
    - |
      U: hola tengo reserva a nombre de Camilo Restrepo pal jueves => booked by=Camilo Restrepo | day=jueves
      A: Hola, Camilo. ¿Qué necesitas cambiar?
      U: que pena con ustedes pero me pusieron turno, me la corren pal lunes festivo? => day=lunes festivo
      A: Claro. ¿A las 3 pm te sirve?
      U: uy no muy tarde, a las 11 am => start time=11 am
      A: Quedó a las 11 am.
      U: listo mil gracias
    - |
      U: Buenos dias soy la abuela de unos mellizos de 2 añitos y me ha dicho la vecina que tienen un rato solo para los chiquitines , queria llevarlos => session=toddler time
      A: Buenos días. Sí, todas las mañanas. ¿Qué día vendrían?
      U: el martes . saltan los dos yo no que estoy operada de la cadera => day=martes | jumpers=dos
      A: Muy bien. ¿Su nombre, por favor?
      U: Maria del Pilar Sanchez Roldan para servirle => booked by=Maria del Pilar Sanchez Roldan
    - |
      U: cuanto salen los calcetines?
      A: $2.500 el par. Si ya tienes unos nuestros, puedes traerlos.
      U: ya po llevamos los de la otra vez. anotanos 3 pa saltar hoy tipo 6 => grip socks=bring own | jumpers=3 | day=hoy | start time=6
      A: Anotado.
      U: pucha no los pillo por ningun lao, compramos alla nomas => grip socks=buy
    - |
      U: quiero reservar el cumple de Iker para el 22 de junio => session=birthday party | birthday child=Iker | day=22 de junio
      A: ¡Genial! ¿Cuántos niños van a saltar?
      U: ni idea aun, no me contesta nadie en el grupo del cole
      A: Puedo poner 10 de momento y luego lo ajustamos.
      U: venga pon eso => jumpers=10
      A: ¿Un móvil de contacto?
      U: 655 20 81 47 => mobile=655 20 81 47
    - |
      U: 2 entradas salto libre domingo 4pm => jumpers=2 | session=open jump | day=domingo | start time=4pm
      A: Listo, ¿a nombre de quién?
      U: sabes que cancela todo, se me enfermo el chamo => jumpers=none | session=none | day=none | start time=none
    - |
      A: ¡Hola! Bienvenido al parque, ¿en qué te ayudo?
      U: ola los q solo van a mirar pagan??
      A: No, los acompañantes entran gratis.
      U: ah ya bacan entonces 3 miran y 7 saltan => watchers=3 | jumpers=7
      A: ¿Para qué día?
      U: cualkier dia normal estamos de vacaciones => day=dontcare
    - |
      U: Buenas tardes. Escribo de parte de mi jefa, que quiere la clase de ejercicio en trampolín para el equipo. Participarían 12. => session=fitness class | jumpers=12
      A: Estupendo. ¿A nombre de quién hacemos la reserva?
      U: Yo soy Andrés, pero póngala a nombre de ella: Beatriz Quiroga. => booked by=Beatriz Quiroga
      A: Tengo libre el 3 de octubre o el 10 de octubre, ambos a las 18:00.
      U: La primera fecha, y la hora nos encaja. => day=3 de octubre | start time=18:00
    - |
      U: me apuntas pa la noche de neon?? soy yaiza, mi num 622418730 => session=glow night | booked by=yaiza | mobile=622418730
      A: ¡Claro, Yaiza! ¿Para cuándo?
      U: el sabado q viene. ay y el numero acaba en 03 jajaj 622418703 => day=sabado q viene | mobile=622418703
    - |
      U: el año pasado le festejamos a Bauti ahi y estuvo barbaro, ahora le toca a la hermana, Delfina => session=birthday party | birthday child=Delfina
      A: ¡Qué lindo! ¿Tenés fecha?
      U: 9 de agosto, despues de las 15 => day=9 de agosto | start time=despues de las 15
      A: Bien. ¿Sumamos medias? Son $3000 el par.
      U: nooo dejá, todas las nenas tienen las suyas y las llevan => grip socks=bring own
    - |
      U: q diferencia hay entre el salto libre y la noche glow
      A: La noche glow es con luz negra y DJ. El salto libre es la sesión de siempre.
      U: pues la de siempre, a mi novia le marean las luces => session=open jump
      A: ¿Cuántos van a brincar?
      U: dos. pasado mañana => jumpers=dos | day=pasado mañana
    - |
      U: Hola! Para el viernes, 6 saltando y 2 acompañantes que no saltan => day=viernes | jumpers=6 | watchers=2
      A: Apuntado. ¿A qué hora?
      U: sobre las cinco y media => start time=cinco y media
      A: Perfecto, ya lo tenéis.
      U: Oye que mis cuñados se han picado y también saltan. O sea 8, y quita lo de los acompañantes => jumpers=8 | watchers=none
    - |
      U: mae ocupo campo para 9 brincando el sábado => jumpers=9 | day=sábado
      A: ¡Pura vida! ¿Qué tipo de sesión?
      U: la que sea con tal de que se cansen esos güilas => session=dontcare
      A: Hay espacio a las 9:00, ¿se lo aparto?
      U: y tienen parqueo?
      A: Sí, es gratuito.
      U: tuanis. a las 9 no llegamos, mejor 1:30 => start time=1:30
    - |
      U: necesito corregir el nombre del cumpleañero, pusieron Brian y es Brayan => birthday child=Brayan | session=birthday party
      A: Disculpe, ya lo corrijo. ¿Quién hizo la reserva?
      U: mi esposo wilmer paredes => booked by=wilmer paredes
      A: La encontré. ¿Algo más?
      U: si q me llamen a mi no a el, nunca contesta. 0987 334 120 => mobile=0987 334 120
    - |
      U: holaa quiero ir al horario de bebés con mi gorda de 18 meses 🥰 => session=toddler time
      A: ¡Qué bien! Tenemos el jueves a las 10:15.
      U: el jueves sí pero a esa hora duerme siesta 😩 => day=jueves
      A: ¿Y a las 12:00?
      U: siii perfecto => start time=12:00
      A: ¿Compran calcetines aquí o los traen?
      U: como sea, cualquiera de las dos me va bien => grip socks=dontcare
    - |
      U: Reserva para Jordi Puigvert. 3 a saltar, 1 de público. Calcetines os los compramos. => booked by=Jordi Puigvert | jumpers=3 | watchers=1 | grip socks=buy
      A: Gracias, Jordi. ¿Día y hora?
      U: 27/12, 12h => day=27/12 | start time=12h
    - |
      U: wey digo perdon jaja era pa otro chat
      A: ¡No pasa nada! ¿Te ayudo con algo?
      U: pos ya q estoy apartame el 2 de mayo pa brincar normal => day=2 de mayo | session=open jump
      A: Va. ¿A qué hora y cuántos?
      U: a las 7, unos once => start time=7 | jumpers=once
      A: ¿Te dejo confirmado el 2 de mayo?
      U: aguanta, quita la fecha xq no se si me pagan antes, luego te digo => day=none
    - |
      U: Buen día, soy docente de una escuela especial. Queremos ir con el grupo en la hora tranquila, la de pocos estímulos. => session=quiet hour
      A: Buen día. ¿Cuántos serían?
      U: En total vamos 13: saltan nueve y los otros cuatro solo observamos. => jumpers=nueve | watchers=cuatro
      A: ¿Tienen preferencia de día?
      U: Nos es indistinto el día, pero tiene que ser a las 10:30 por la camioneta. => day=dontcare | start time=10:30
      A: De acuerdo. ¿Nombre y celular?
      U: Silvana Techera, 099 514 862. Muy amables. => booked by=Silvana Techera | mobile=099 514 862
    - |
      U: klk quiero el cumpleaño de mi sobrino yadiel alla el domingo => session=birthday party | birthday child=yadiel | day=domingo
      A: ¡Claro! El paquete cuesta RD$14,000.
      U: diache ta caro. olvida la fiesta y borra el nombre del niño, vamo a brincar normal y ya => session=open jump | birthday child=none
      A: Sin problema. ¿Cuántos brincan?
      U: 5 muchacho => jumpers=5
    - |
      U: mi hermana va los lunes a fitness y dice q mata jaja hay limite de peso?
      A: Sí, 120 kg. ¿Quieres probar una clase?
      U: bueno va, pero el lunes no q no quiero coincidir con ella => session=fitness class
      A: Hay martes a las 20:00 o jueves a las 19:00.
      U: la del jueves => day=jueves | start time=19:00
    - |
      U: hay sitio hoy? queremos ir 2 a botar un rato => day=hoy | jumpers=2
      A: Hoy solo me queda a las 20:45.
      U: buf no. pues hoy nada => day=none
      A: ¿Os busco otro día?
      U: ya lo hablo con el y os digo, graciass
    - |
      U: Buenas, es para los 15 de mi hija Ana Lucía, quiere celebrarlos ahí con sus amigas => session=birthday party | birthday child=Ana Lucía
      A: ¡Felicidades! ¿Cuántas saltarán?
      U: 20 => jumpers=20
      A: ¿Y cuántas personas vienen solo a ver?
      U: otras tantas, entre tíos y abuelos => watchers=20
      A: ¿Fecha y hora?
      U: el 8 de nov a las 4 de la tarde. no perdón, el 9 de nov => day=9 de nov | start time=4 de la tarde
      A: Reservado. ¿A nombre de quién?
      U: Óscar Menjívar => booked by=Óscar Menjívar
    - |
      U: se puede con calcetines normales del decathlon
      A: No, tienen que ser antideslizantes. Los vendemos a 2,50 €.
      U: vaya sacacuartos... pues ponme 4 pares q remedio => grip socks=buy
      A: Añadidos. ¿A qué nombre está la reserva?
      U: fran cobos, la de las 18.30 => booked by=fran cobos | start time=18.30
    - |
      A: Hola, ¿quieres hacer una reserva?
      U: si la de luz negra en la oscuridad, 31 de octubre => session=glow night | day=31 de octubre
      A: ¿Te contactamos al +51 944 207 615, desde el que escribes?
      U: ese mismo => mobile=+51 944 207 615
      A: ¿Vendrá alguien solo a mirar?
      U: 0, todos saltan, somos seis => watchers=0 | jumpers=seis
    - |
      U: perdona q voy conduciendo y dicto quiero reservar para el próximo miércoles a las seis menos cuarto tres niños para saltar coma a nombre de Rocío Vela => day=próximo miércoles | start time=seis menos cuarto | jumpers=tres | booked by=Rocío Vela
      A: Anotado. ¿Sería la sesión de peques, para menores de 5 años?
      U: no no qué va tienen nueve y doce la libre => session=open jump
      A: Entonces salto libre el próximo miércoles. ¿Correcto?
      U: eso es el próximo miércoles
    - |
      U: Hola les dejo mi cel para la reserva 11-5832-7746 => mobile=11-5832-7746
      A: Gracias. ¿Qué querés reservar?
      U: el turno de los mas chiquitos, 2 nenes. medias llevo yo => session=toddler time | jumpers=2 | grip socks=bring own
      A: ¿Día y horario?
      U: sab 14, el horario que tengas me sirve => day=sab 14 | start time=dontcare
      A: Listo, te llega un mensaje con la confirmación.
      U: uh sabes que borrá ese numero que es el del laburo, dsp te paso otro => mobile=none
