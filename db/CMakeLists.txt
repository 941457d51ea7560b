judge_layer(db USES os PRIVATE SQLiteCpp)

# The migrations are compiled in, so that a program and its schema cannot part.
file(GLOB migrations CONFIGURE_DEPENDS migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${migrations})
foreach(migration IN LISTS migrations)
  file(READ ${migration} sql)
  string(APPEND literals "R\"sql(${sql})sql\",\n")
endforeach()
file(CONFIGURE OUTPUT migrations.inc CONTENT "@literals@" @ONLY)
target_include_directories(judge_db PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
