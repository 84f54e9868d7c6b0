add_subdirectory(engine)
add_subdirectory(model)
add_subdirectory(ui)
add_subdirectory(app)
